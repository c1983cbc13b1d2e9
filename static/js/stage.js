// Shrinks a TV's scene until all of it shows.
const SMALLEST = 0.4;

function fit() {
  for (const scene of document.querySelectorAll(".stage .scene")) {
    const spills = () => [...scene.children].some((part) => part.offsetHeight > scene.clientHeight || part.scrollWidth > part.clientWidth + 1);
    let size = 1;
    do scene.style.fontSize = `${size}rem`;
    while (spills() && (size -= 0.04) > SMALLEST);
  }
}

// In the capturing phase, so that names are fitted to the scene's new size.
for (const type of ["drawn", "resize"]) addEventListener(type, fit, true);
fit();
dispatchEvent(new Event("resize"));
