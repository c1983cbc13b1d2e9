// Takes the names typed on a game's front page along to another game's.
import { find, listen } from "./page.js";

const field = () => find('[action$="/tables"] #names');
if (field()) field().value ||= sessionStorage.getItem("names") ?? "";
sessionStorage.removeItem("names");

listen("click", ({ target }) => {
  if (field()?.value && target.closest('a[href*="/new/"]')) sessionStorage.setItem("names", field().value);
});
