// Gives the words of a page in the pseudo-language that have no accents, and so are not from a message.
(() => {
  const { all, textOf } = window.reader;
  const usersOwn = 'bdi, blockquote, code, [translate="no"], option[lang], noscript, script';
  const names = all(usersOwn).map(textOf).join(' ');
  const texts = all('body *')
    .filter((element) => !element.closest(usersOwn))
    .flatMap((element) => [
      ...[...element.childNodes].filter((node) => node instanceof Text).map((node) => node.data),
      ...['aria-label', 'aria-valuetext', 'placeholder', 'title'].map((name) => element.getAttribute(name) ?? ''),
    ]);
  const sameInEveryLanguage = 'Tengen UTF LE BE GBK Big Shift JIS EUC JP KR Windows KOI'.split(' ');
  const isLeftOut = (word) => !sameInEveryLanguage.includes(word) && !names.includes(word);
  return [...new Set([document.title, ...texts].filter((text) => text.match(/[a-z]{2,}/gi)?.some(isLeftOut)))].map((text) => text.trim());
})();
