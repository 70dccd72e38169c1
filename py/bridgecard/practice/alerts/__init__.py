"""A file for BBOalert, which explains a pair's calls to their opponents on BBO."""
