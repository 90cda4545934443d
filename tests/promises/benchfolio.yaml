title: Acme Labs 2024
author: Team 7
url: https://example.org/lab/
paper: letter
templates: plain
