export const STYLE = `
:root {
  color-scheme: light dark;
  --page: #f6f7f9; --card: #fff; --inset: #f6f7f9; --line: #dfe3e8; --ink: #1c2430; --faint: #5d6877;
  --good: #17693a; --good-wash: #e6f5ec; --bad: #b3261e; --bad-wash: #fdecea; --warn: #7d5400; --warn-wash: #fff4d6;
}
@media (prefers-color-scheme: dark) {
  :root {
    --page: #11151b; --card: #1a2029; --inset: #141920; --line: #2e3744; --ink: #e4e8ee; --faint: #97a2b1;
    --good: #6fd49a; --good-wash: #15301f; --bad: #ff9188; --bad-wash: #3d1c1a; --warn: #f0c35c; --warn-wash: #362b10;
  }
}
* { box-sizing: border-box; }
body {
  max-width: 68rem; margin: 0 auto; padding: 2.5rem 1.25rem 4rem;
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

summary { padding: 0.65rem 0.9rem; cursor: pointer; }
summary b { margin: 0 0.5rem 0 0.25rem; }
.finding > div { padding: 0 0.9rem 0.9rem; }
.source { padding: 0.6rem 0; counter-reset: line; }
.source span { display: block; padding: 0 0.75rem 0 3.25rem; text-indent: -3.25rem; }
.source span::before {
  content: counter(line); counter-increment: line;
  display: inline-block; width: 3.25rem; padding-right: 1rem; text-align: right; text-indent: 0; color: var(--faint);
  box-sizing: border-box;
}
.source .comment { color: var(--faint); }
.source .differing { background: var(--bad-wash); box-shadow: inset 3px 0 var(--bad); }
.sides { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(20rem, 100%), 1fr)); gap: 0 0.9rem; }
.sides pre { border-left: 3px solid var(--good); }
.sides section + section pre { border-color: var(--bad); }
.sides i { color: var(--faint); font-style: normal; user-select: none; }
.replay { user-select: all; }
`;
