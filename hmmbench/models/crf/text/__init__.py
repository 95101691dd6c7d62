"""The attributes that a tagger or segmenter makes for itself, from the words that it is given."""
