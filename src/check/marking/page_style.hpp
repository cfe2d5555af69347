#pragma once

#include <string_view>

namespace hotpotato::check::marking {

/// For report.html by itself. The Check page has colours of its own, under the same names.
inline constexpr std::string_view document_style = R"(
:root { color-scheme: light dark; --paper: #fff; --card: #f6f6f4; --ink: #1c1c1c; --muted: #555;
  --line: #888; --hot: #a31515; --cool: #0b57a4; --gold: #ffe58a; --on-gold: #1c1c1c; }
@media screen and (prefers-color-scheme: dark) {
  :root { --paper: #181818; --card: #262626; --ink: #eee; --muted: #b5b5b5; --hot: #ff9a8a;
    --cool: #8cc4ff; }
}
body { font: 16px/1.45 system-ui, sans-serif; margin: 0 auto; padding: 0 16px 48px;
  max-width: 1200px; color: var(--ink); background: var(--paper); }
@media print { body { padding: 0; } }
)";

/// The Check page shows the report among its own elements, so each rule names the report.
inline constexpr std::string_view page_style = R"(
.marked { overflow-wrap: anywhere; }
.marked .summary { display: contents; }
.marked h1 { margin: 20px 0 4px; }
.marked h2 { margin: 28px 0 6px; font-size: 1.25em; break-after: avoid; }
.marked h3 { margin: 0; font-size: 1.1em; }
.marked p { margin: 0 0 8px; }
.marked a { color: var(--cool); }
.marked nav { position: sticky; top: 0; z-index: 1; display: flex; flex-wrap: wrap; gap: 0 20px;
  padding: 8px 0; background: var(--paper); border-bottom: 1px solid var(--line); }
.marked [id] { scroll-margin-top: 72px; }
.marked .notice { margin: 10px 0; padding: 4px 12px; border-left: 6px solid var(--hot);
  font-weight: 600; }
.marked .comment { white-space: pre-wrap; }
.marked table { border-collapse: collapse; width: 100%; }
.marked :is(th, td) { padding: 3px 14px 3px 0; border-bottom: 1px solid #8885; text-align: left;
  vertical-align: top; overflow-wrap: anywhere; }
.marked :is(thead th, td.short) { overflow-wrap: normal; white-space: nowrap; width: 1%; }
.marked th.name { width: 28%; }
.marked th.wide { width: auto; }
.marked .gap { margin-top: 16px; }
.marked tr { break-inside: avoid; }
.marked .pass { color: var(--cool); }
.marked .fail { color: var(--hot); }
.marked .unchecked { font-weight: 700; }
.marked :is(small, .notes) { color: var(--muted); font-size: 0.875rem; font-weight: normal; }
.marked article { display: grid; grid-template-columns: minmax(0, 2fr) minmax(0, 3fr);
  gap: 8px 24px; padding: 14px 0; border-top: 1px solid var(--line); }
.marked pre { margin: 2px 0 10px; padding: 4px 0; background: var(--card); white-space: pre-wrap;
  font: 13px/1.4 ui-monospace, monospace; counter-reset: line; }
.marked pre > * { display: block; padding-left: 6ch; text-indent: -6ch; }
.marked pre > ::before { counter-increment: line; content: counter(line); display: inline-block;
  width: 4ch; margin-right: 2ch; text-indent: 0; text-align: right; opacity: 0.75; }
.marked pre > mark { background: var(--gold); color: var(--on-gold); font-weight: bold;
  outline: 1px solid var(--line); }
.marked summary { cursor: pointer; break-after: avoid; }
@media screen and (max-width: 760px) {
  .marked article { grid-template-columns: minmax(0, 1fr); }
}
@media print {
  .marked { font-size: 10pt; }
  .marked :is(nav, details:not([open])) { display: none; }
  .marked a { color: inherit; text-decoration: none; }
  .marked :is(pre, small, .notes) { font-size: 8pt; }
  .marked article { break-inside: avoid; padding: 6pt 0; }
  .marked article.passed { display: block; }
  .marked > h2 { break-before: page; }
}
@page { margin: 14mm; }
)";

}  // namespace hotpotato::check::marking
