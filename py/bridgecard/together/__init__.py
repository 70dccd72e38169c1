"""Two partners bid a set of boards, on one device or by links, and go over it afterwards."""
