"""What `make bench` measures. README.md has the figures and the method."""
