"""Scripts that fit the numbers in spec/bidding/. They need PyTorch; the product does not."""
