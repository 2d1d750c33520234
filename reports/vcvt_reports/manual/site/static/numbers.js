// Sphinx's search drops numbers. This answers a value or a code with the pages that convert it.
"use strict";

document.addEventListener("DOMContentLoaded", () => {
  const query = (new URLSearchParams(location.search).get("q") ?? "").trim();
  const isCode = /^0x[0-9a-f]{1,8}$/i.test(query);
  if (!isCode && !/^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?f?$/i.test(query)) return;
  const width = isCode ? [8, 16, 32].find((each) => 4 * (query.length - 2) <= each) : 32;
  const results = DESTINATIONS.filter((each) => each.width === width).map(({ page, title, anchor }, place) => {
    const address = `?value=${encodeURIComponent(query)}#${anchor}`;
    return [page, `${query} in ${title}`, address, null, 1000 - place, page, "title"];
  });
  const searchWords = Search.performTermsSearch;
  Search.performTermsSearch = (...terms) => [...results, ...searchWords(...terms)];
});
