export const STYLE = `
:root { color-scheme: light dark; --page: light-dark(#f5f2ea, #151a18); --card: light-dark(#fffdf8, #1e2522);
  --ink: light-dark(#212a26, #e9e6dc); --faint: light-dark(#66706a, #9aa59e); --rule: light-dark(#e4dfd1, #323c37);
  --jade: light-dark(#17785c, #5cc9a3); --ochre: light-dark(#c48a22, #e0b25a); --red: light-dark(#b93a2b, #f08574) }
* { box-sizing: border-box; margin: 0 }
body { background: var(--page); color: var(--ink); font: 15px/1.45 system-ui, sans-serif; font-variant-numeric: tabular-nums;
  max-width: 1080px; margin: auto; padding: 36px 20px; display: grid; gap: 16px; overflow-wrap: anywhere }
header { display: flex; gap: 16px; align-items: center; justify-content: space-between; margin-bottom: 8px }
h1 { font-size: clamp(20px, 4vw, 28px); line-height: 1.25 }
h3 { font-size: 15px; margin-right: auto }
header p, small, dt, footer { color: var(--faint) }
footer { font-size: 13px }
.stamp { flex: none; padding: 6px 18px; border-radius: 20px; font-weight: 700; color: var(--card); background: var(--jade) }
.stamp.missed { background: var(--red) }
.tiles, .charts { display: grid; gap: 16px }
.tiles { grid-template-columns: repeat(auto-fit, minmax(min(210px, 40vw), 1fr)) }
.charts { grid-template-columns: repeat(auto-fit, minmax(min(400px, 100%), 1fr)) }
.tile, figure, section, aside { background: var(--card); border: 1px solid var(--rule); border-radius: 10px; padding: 14px 16px }
aside { border-left: 4px solid var(--ochre) }
.tile b { display: block; font-size: clamp(19px, 4vw, 26px) }
.tile small { display: block; font-size: 13px }
.tile.missed { border-color: var(--red) }
.tile.missed b, .problems h3 { color: var(--red) }
figcaption { display: flex; gap: 14px; align-items: baseline; margin-bottom: 8px; font-size: 13px }
.key::before { content: ""; display: inline-block; width: 14px; margin: 0 5px 3px 0; border-top: 3px solid var(--line) }
.rank-0 { --line: var(--jade) }
.rank-1 { --line: var(--ochre) }
svg { display: block; width: 100% }
svg text { fill: var(--faint); font-size: 11px }
polyline { fill: none; stroke: var(--line); stroke-width: 2; stroke-linejoin: round }
circle { fill: transparent }
circle:hover, circle:only-of-type { fill: var(--line) }
.rule { stroke: var(--rule) }
.ramp { fill: var(--rule); opacity: .45 }
.limit { stroke: var(--red); stroke-dasharray: 5 4 }
.places { height: 220px }
.places path { stroke: var(--jade); stroke-width: 4; stroke-linecap: round; opacity: .7; vector-effect: non-scaling-stroke }
dl { display: grid; grid-template-columns: max-content 1fr; gap: 6px 20px; margin-top: 8px }
.bars dd { display: flex; gap: 8px; align-items: center; white-space: nowrap; font-size: 13px }
.bars i { height: 12px; min-width: 1px; border-radius: 2px; background: var(--jade) }
.bars { gap: 4px 14px }
`;
