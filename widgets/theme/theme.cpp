// replaced by the theme
