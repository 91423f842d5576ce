/** Light and dark, as in app/globals.css, for the manifest and the offline page, which cannot load it. */
export const COLORS = {
  canvas: ["#f7f3f4", "#131119"],
  surface: ["#ffffff", "#1c1a25"],
  raised: ["#f0ecf4", "#2a2737"],
  ink: ["#231f30", "#eeebf5"],
  muted: ["#635d74", "#aaa4bd"],
  accent: ["#5a44cf", "#b5a8ff"],
  wash: ["#edeafd", "#2b2649"],
  "glow-cool": ["#e9e9fc", "#191a31"],
  "glow-warm": ["#fdece4", "#22161f"],
} as const;
