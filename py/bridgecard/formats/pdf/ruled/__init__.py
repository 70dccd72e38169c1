"""Cards of ruled boxes for free text, such as the EBU's. The words come from outside, by topic."""
