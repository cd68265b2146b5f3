"""The load test: finds how many people a computer or server can serve, by simulating them."""
