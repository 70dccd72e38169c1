"""What a card means once its overlapping fields are settled, by the relations in spec/relations/.

The page follows `settling` and `editing` before Python is up, and a browser test holds the two together.
"""
