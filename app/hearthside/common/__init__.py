"""What every layer uses: errors, translation and formatting."""
