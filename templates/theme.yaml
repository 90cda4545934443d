# The default theme. A theme.yaml in the --templates folder needs only the keys that it changes.
# Quote colours: in YAML, a bare # starts a comment.
font: Inter
mono-font: JetBrains Mono
logo: ""
logo-dark: "" # for charts on a dark background, if `logo` does not suit one

light:
  background: "#ffffff"
  surface: "#f4f6f9"
  text: "#16191f"
  muted: "#5a6474"
  rule: "#e3e7ed"
  axis: "#7d8796"
  accent: "#1b63c6"
  better: "#087a4e"
  worse: "#c22f2a"
  warning: "#935a00"
  highlight: "#fff5d6"
  baseline: "#9aa6b7"
  series: ["#1b63c6", "#e08e0b", "#a5308d", "#51a5f5", "#10585b", "#fdb7ca", "#432888", "#d6dc42"]

dark:
  background: "#12151b"
  surface: "#1c212a"
  text: "#e9ecf1"
  muted: "#9fa9b8"
  rule: "#2b323d"
  axis: "#76808f"
  accent: "#79b0ff"
  better: "#4cc790"
  worse: "#ff8a80"
  warning: "#edb64f"
  highlight: "#38301a"
  baseline: "#5d6879"
  series: ["#2f6fd6", "#d9890f", "#bd3fa8", "#59c1ea", "#1b6643", "#e69cb7", "#9683e6", "#bdbe57"]

# For `figures --theme print`. Neighbours in `series` differ as much in lightness as they can.
print:
  background: "#ffffff"
  surface: "#f2f2f2"
  text: "#000000"
  muted: "#4d4d4d"
  rule: "#dddddd"
  axis: "#666666"
  accent: "#000000"
  better: "#000000"
  worse: "#6b6b6b"
  warning: "#333333"
  highlight: "#e8e8e8"
  baseline: "#b8b8b8"
  series: ["#262626", "#8f8f8f", "#575757", "#ababab", "#000000", "#737373", "#3d3d3d", "#d9d9d9"]
