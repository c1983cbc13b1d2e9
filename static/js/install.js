// The service worker lies beside the manifest.
navigator.serviceWorker?.register(new URL("sw.js", document.querySelector("[rel=manifest]").href)).catch(() => {});
