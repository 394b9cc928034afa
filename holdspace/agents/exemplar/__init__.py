"""The exemplar agent: shows another way to answer the line that the trainee just answered."""
