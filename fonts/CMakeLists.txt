# Puts the fonts and their configuration into ${BF_RESOURCES}/fonts.
