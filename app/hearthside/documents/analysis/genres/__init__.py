"""What is particular to contracts, mail threads and meetings."""
