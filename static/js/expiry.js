// Has the page drawn again when its code runs out, which changes nothing at the table and so is no news.
let end;

function read() {
  end = Date.now() + Number(document.querySelector("[data-expires-in]")?.dataset.expiresIn);
}

setInterval(() => {
  if (!(Date.now() > end)) return;
  end = undefined;
  // The server answers a version that it does not know with the whole page.
  const poll = document.getElementById("poll");
  poll.setAttribute("hx-get", poll.getAttribute("hx-get").replace("&", "-&"));
  document.dispatchEvent(new Event("wake"));
}, 1000);
document.addEventListener("drawn", read);
read();
