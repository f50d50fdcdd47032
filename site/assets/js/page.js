// Where the site is, and the page's language.
export const ROOT = new URL("../../", import.meta.url);
export const LANG = document.documentElement.lang.startsWith("zh") ? "zh-Hant" : "en";
