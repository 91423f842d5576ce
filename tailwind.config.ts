import type { Config } from "tailwindcss";

// Each colour is a variable in app/globals.css, which holds the light and the dark value.
const colors = "canvas surface raised bubble line edge ink muted accent wash notice danger success".split(
  " ",
);

const EASE_OUT = "cubic-bezier(0.2, 0.8, 0.2, 1)";

export default {
  content: ["./app/**/*.tsx", "./components/**/*.{ts,tsx}"],
  theme: {
    extend: {
      colors: Object.fromEntries(colors.map((name) => [name, `var(--${name})`])),
      backgroundImage: {
        brand: "linear-gradient(135deg, #3f5fe0, #7b45d8)",
        glow: "radial-gradient(90% 60% at 100% 0%, var(--glow-cool), transparent), radial-gradient(90% 60% at 0% 100%, var(--glow-warm), transparent)",
      },
      boxShadow: {
        soft: "0 1px 2px rgb(40 20 70 / 0.07)",
        float: "0 2px 6px rgb(30 15 60 / 0.08), 0 12px 36px rgb(30 15 60 / 0.14)",
      },
      // Each is used under `motion-safe:`.
      keyframes: {
        arrive: { from: { opacity: "0", transform: "translateY(0.5rem) scale(0.98)" } },
        appear: { from: { opacity: "0" } },
        rise: { from: { transform: "translateY(2.5rem)", opacity: "0" } },
        typing: { "30%": { opacity: "1", transform: "translateY(-3px)" } },
      },
      animation: {
        arrive: `arrive 220ms ${EASE_OUT}`,
        appear: "appear 180ms ease-out",
        rise: `rise 240ms ${EASE_OUT}`,
        typing: "typing 1.3s ease-in-out infinite",
      },
    },
  },
} satisfies Config;
