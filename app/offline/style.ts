import { COLORS } from "@/components/pwa/colors.ts";

const tokens = Object.entries(COLORS).map(
  ([name, [light, dark]]) => `--${name}: light-dark(${light}, ${dark});`,
);

export const STYLE = `
:root { color-scheme: light dark; ${tokens.join(" ")} }
[data-theme="light"] { color-scheme: light }
[data-theme="dark"] { color-scheme: dark }
* { box-sizing: border-box; margin: 0 }
:focus-visible { outline: 2px solid var(--accent); outline-offset: 2px }
body {
  display: grid; place-items: center; min-height: 100dvh; padding: 1rem; color: var(--ink);
  font: 1rem/1.5 ui-sans-serif, system-ui, sans-serif;
  background: radial-gradient(90% 60% at 100% 0%, var(--glow-cool), transparent),
    radial-gradient(90% 60% at 0% 100%, var(--glow-warm), transparent), var(--canvas);
}
main {
  display: grid; gap: 1.25rem; width: 100%; max-width: 26rem; padding: 2rem 1.5rem 1rem; border-radius: 1.5rem;
  background: var(--surface); box-shadow: 0 12px 36px rgb(30 15 60 / 0.14); text-align: center;
}
svg { justify-self: center; width: 4rem; height: 4rem; padding: 1.1rem; border-radius: 50%; background: var(--wash); color: var(--accent) }
h1 { margin-bottom: 0.5rem; font-size: 1.5rem; font-weight: 600; letter-spacing: -0.025em; line-height: 1.3 }
h2 { font-size: 1rem; font-weight: 600 }
p { color: var(--muted) }
button, summary { min-height: 2.75rem; padding: 0.625rem; border: 0; border-radius: 2rem; font: inherit; font-weight: 500; cursor: pointer }
button { background: linear-gradient(135deg, #3f5fe0, #7b45d8); color: #fff }
details { margin-top: -0.5rem }
summary { color: var(--accent) }
section { display: grid; gap: 0.625rem; padding: 0.5rem 0; font-size: 0.875rem; text-align: start }
a {
  display: flex; align-items: center; justify-content: space-between; gap: 0.75rem; min-height: 2.75rem; padding: 0.5rem 1rem;
  border-radius: 0.75rem; background: var(--raised); color: inherit; text-decoration: none;
}
b { color: var(--accent); font-weight: 600; white-space: nowrap }
`;
