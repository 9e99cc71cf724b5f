"""The screens, forms and links of the two interactive pages."""
