// Takes the names typed on a game's front page along to another game's.
const field = () => document.querySelector('[action$="/tables"] #names');
if (field()) field().value ||= sessionStorage.getItem("names") ?? "";
sessionStorage.removeItem("names");

document.addEventListener("click", ({ target }) => {
  if (field()?.value && target.closest('a[href*="/new/"]')) sessionStorage.setItem("names", field().value);
});
