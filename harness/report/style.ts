export const STYLE = `
:root {
  color-scheme: light dark;
  --page: #f6f7f9; --card: #fff; --inset: #f6f7f9; --line: #dfe3e8; --ink: #1c2430; --faint: #5d6877;
  --good: #17693a; --good-wash: #e6f5ec; --bad: #b3261e; --bad-wash: #fdecea; --warn: #7d5400; --warn-wash: #fff4d6;
  --fair: #4a6410; --fair-wash: #f3f8dc; --quiet-wash: #eceff3;
}
@media (prefers-color-scheme: dark) {
  :root {
    --page: #11151b; --card: #1a2029; --inset: #141920; --line: #2e3744; --ink: #e4e8ee; --faint: #97a2b1;
    --good: #6fd49a; --good-wash: #15301f; --bad: #ff9188; --bad-wash: #3d1c1a; --warn: #f0c35c; --warn-wash: #362b10;
    --fair: #c0d86c; --fair-wash: #262f12; --quiet-wash: #242c37;
  }
}
* { box-sizing: border-box; }
body {
  max-width: 76rem; margin: 0 auto; padding: 2.5rem 1.25rem 4rem;
  font: 15px/1.5 system-ui, sans-serif; color: var(--ink); background: var(--page); overflow-wrap: anywhere;
}
h1 { margin: 0.1rem 0 0.5rem; font-size: 1.8rem; line-height: 1.2; }
h2 { margin: 2.5rem 0 0.25rem; font-size: 1.25rem; }
h3 { margin: 1.5rem 0 0.6rem; font-size: 1rem; }
h4 { margin: 1rem 0 0.35rem; font-size: 0.8rem; color: var(--faint); }
a { color: inherit; }
nav { margin-bottom: 1.5rem; }
nav a { margin-right: 1rem; }
nav, small, .note { color: var(--faint); font-weight: normal; }
.note { margin: 0 0 0.75rem; }
.brand { margin: 0; font-weight: 700; color: var(--faint); }
code, pre { font: 13px/1.55 ui-monospace, "DejaVu Sans Mono", Menlo, Consolas, monospace; }
pre { margin: 0; padding: 0.6rem 0.75rem; border-radius: 6px; background: var(--inset); white-space: pre-wrap; }
ul { margin: 0; padding-left: 1.2rem; }

.good { color: var(--good); --wash: var(--good-wash); }
.bad { color: var(--bad); --wash: var(--bad-wash); }
.fair { color: var(--fair); --wash: var(--fair-wash); }
.quiet { color: var(--faint); --wash: var(--quiet-wash); }
.fatal { color: var(--card); --wash: var(--bad); }
.warn { color: var(--warn); --wash: var(--warn-wash); }
td, .badge, .notice { background: var(--wash, none); }
.badge { padding: 0.1rem 0.55rem; border-radius: 1rem; font-size: 0.8rem; font-weight: 600; white-space: nowrap; }
.notice { margin: 0.75rem 0; padding: 0.75rem 1rem 0.75rem 2rem; border-radius: 8px; }

.card { margin-bottom: 0.6rem; border: 1px solid var(--line); border-radius: 8px; background: var(--card); overflow-x: auto; }
table { width: 100%; border-collapse: collapse; font-variant-numeric: tabular-nums; overflow-wrap: normal; }
th, td { padding: 0.35rem 0.9rem; text-align: right; }
td { white-space: nowrap; }
tbody tr { border-top: 1px solid var(--line); }
thead th { padding-block: 0.6rem; font-size: 0.85rem; vertical-align: bottom; }
th:first-child { text-align: left; }
tbody th { font-weight: 500; }
th small { display: block; }

.score th, .score td { padding-block: 0.25rem; }
.score tr > :not(:first-child) { width: 12.5rem; min-width: 7.5rem; border-left: 2px solid var(--card); }
@media (min-width: 76rem) {
  .card:has(.score):not(:has(thead th:nth-child(6))) { overflow: clip; }
  .score thead { position: sticky; top: 0; background: var(--card); box-shadow: 0 1px var(--line); }
}
.score .total > * { padding-block: 0.5rem; font-size: 1.25rem; font-weight: 700; }
.score .total small { display: block; margin: 0; font-size: 0.75rem; }
.area { display: flex; gap: 0.5rem; align-items: center; justify-content: space-between; }
.area div { display: flex; flex-direction: column; justify-content: center; min-height: 1.7rem; text-align: left; }
.area small { font-size: 0.7rem; line-height: 1.2; }
.score summary { padding: 0; font-weight: 600; }
.score summary small { display: inline; margin-left: 0.2rem; white-space: nowrap; }
.score .rule { font-size: 0.85rem; }
.score .rule th { min-width: 14rem; padding-left: 2rem; }
.score .rule th small { font-size: inherit; }
.score .rule code { font-weight: 600; }
.score tbody:has(details:not([open])) .rule { display: none; }
.links { display: flex; flex-wrap: wrap; gap: 0.15rem; justify-content: flex-end; margin-top: 0.1rem; }
.links .badge { padding: 0 0.45rem; box-shadow: inset 0 0 0 1px; font-size: 0.75rem; text-decoration: none; }
.left-out summary { padding: 0; }
.left-out p { margin: 0.25rem 0 0.5rem 1rem; }
.notes { margin: 0 0 0.25rem; font-size: 0.9rem; }

summary { padding: 0.45rem 0.9rem; cursor: pointer; }
.rank { margin-top: 1.25rem; font-size: 0.9rem; }
.finding, .variant { margin-bottom: 0.3rem; }
.finding > summary { display: flex; gap: 0.6rem; align-items: baseline; }
.finding > summary:hover, .variant > summary:hover { background: var(--quiet-wash); }
.finding > summary b { flex: 1; font-weight: 500; }
.finding[open] > summary b { font-weight: 700; }
.finding > summary .badge { min-width: 2.4rem; text-align: center; }
.finding > summary small { max-width: 25%; text-align: right; }
.finding > div, .variant > div { padding: 0 0.9rem 0.9rem; scroll-margin-top: 6rem; }
.finding:has(> :target) { border-color: var(--ink); }
.finding .note { font-size: 0.85rem; }
.source { padding: 0.6rem 0; }
.source span { display: block; padding: 0 0.75rem 0 3.25rem; text-indent: -3.25rem; }
.source span::before {
  content: counter(line); counter-increment: line;
  display: inline-block; width: 3.25rem; padding-right: 1rem; text-align: right; text-indent: 0; color: var(--faint);
  box-sizing: border-box;
}
.source .differing { background: var(--bad-wash); box-shadow: inset 3px 0 var(--bad); }
.sides { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(20rem, 100%), 1fr)); gap: 0 0.9rem; }
.sides pre { border-left: 3px solid var(--good); }
.sides section + section pre { border-color: var(--bad); }
.sides i { color: var(--faint); font-style: normal; user-select: none; }
.replay { user-select: all; }
`;
