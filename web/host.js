// Where the page is: behind a server, or on a static site, whose page names the core that it brings.

export const hasServer = document.querySelector("link#core") === null;

/** The path of the front page. */
export const home = hasServer ? "/" : location.pathname;
