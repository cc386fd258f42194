"use strict";

// Without regard to case or accents, so that "jose" is José.
const collator = new Intl.Collator("en", { sensitivity: "base", numeric: true });
const wordsOf = (text) => text.normalize("NFC").match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];

// Whole words in order, of which the last may be only begun: "Ana Pér" is not Juliana Pérez.
const isNamed = (name, sought) =>
  name.some((_, start) =>
    sought.every((word, at) => {
      const own = name[start + at] ?? "";
      return collator.compare(at === sought.length - 1 ? own.slice(0, word.length) : own, word) === 0;
    }),
  );

for (const panel of document.querySelectorAll("[data-table]")) {
  const rows = [...panel.querySelectorAll("[data-row]")];
  const headings = [...panel.querySelector("thead tr").cells];
  const choices = [...panel.querySelectorAll("[data-filter]")];
  const search = panel.querySelector("[data-search]");
  const emptyNote = panel.querySelector(".empty");
  // An agent is a group of rows, of which the first has the figures.
  const cellsOf = (row) => (row.rows?.[0] ?? row).cells;
  const namesOf = (row) => [...row.querySelectorAll("[data-name]")].map((name) => wordsOf(name.textContent));

  const filter = () => {
    const sought = wordsOf(search?.value ?? "");
    for (const row of rows) {
      const isChosen = choices.every((choice) => row.dataset[choice.dataset.filter] === choice.value);
      row.hidden = !isChosen || (sought.length > 0 && !namesOf(row).some((name) => isNamed(name, sought)));
    }
    if (emptyNote) emptyNote.hidden = rows.some((row) => !row.hidden);
  };

  const sort = (column, order) => {
    const sign = order === "ascending" ? 1 : -1;
    const compare = (...pair) => {
      const [left, right] = pair.map((row) => cellsOf(row)[column]);
      if (column === 0) return sign * collator.compare(left.textContent, right.textContent);
      const [a, b] = [left.dataset.sort, right.dataset.sort];
      // A cell with nothing to sort by comes last, either way.
      return a && b ? sign * (a - b) : !a - !b;
    };
    for (const row of rows.sort(compare)) row.parentNode.append(row);
    headings.forEach((heading, at) => (heading.ariaSort = at === column ? order : null));
  };

  headings.forEach((heading, column) => {
    const [first, second] = column === 0 ? ["ascending", "descending"] : ["descending", "ascending"];
    heading.addEventListener("click", () => sort(column, heading.ariaSort === first ? second : first));
  });
  panel.addEventListener("input", ({ target }) => {
    // A very large table has rows by channel and rows by inbox, but none by both.
    const exclusive = "uncrossed" in panel.dataset ? choices.slice(1) : [];
    if (exclusive.includes(target)) exclusive.forEach((choice) => choice === target || (choice.selectedIndex = 0));
    filter();
  });
  // On going back, a browser restores the controls but not the rows.
  addEventListener("pageshow", filter);
}
