import type { Config } from "tailwindcss";

// Each colour is a variable in app/globals.css, which holds the light and the dark value.
const colors = ["canvas", "surface", "raised", "line", "ink", "muted", "accent", "notice", "danger"];

export default {
  content: ["./app/**/*.tsx", "./components/**/*.tsx"],
  theme: {
    extend: {
      colors: Object.fromEntries(colors.map((name) => [name, `var(--${name})`])),
      backgroundImage: { brand: "linear-gradient(135deg, #3b5bdb, #7b3fd4)" },
    },
  },
} satisfies Config;
