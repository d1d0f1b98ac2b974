// What the scripts say by themselves. The host puts it in the page, in the browser's language.

/** @type {import("./types.js").Text} */
export const TEXT = JSON.parse(document.body.dataset.text ?? "{}");

export const LANGUAGE = document.documentElement.lang;
