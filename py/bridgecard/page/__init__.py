"""What the web page calls: `python.call("area.function", args)` runs `bridgecard.page.area.function(**args)`.

Arguments and results are JSON values, with bytes allowed anywhere in them. The page owns the user's data.
The build makes the page's types from these functions' annotations.
"""
