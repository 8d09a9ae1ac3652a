// For the benchmarks.

export const median = (times) => Math.round(times.sort((a, b) => a - b)[times.length >> 1]);

// Runs in the page.
export const timeClick = (id) =>
  new Promise((done) => {
    const start = performance.now();
    // Reading a pixel makes the browser finish the picture, and the frame then shows it.
    const painted = new MutationObserver(() => {
      painted.disconnect();
      const pen = new OffscreenCanvas(1, 1).getContext("2d");
      pen.drawImage(document.querySelector(".side > canvas"), 0, 0);
      pen.getImageData(0, 0, 1, 1);
      requestAnimationFrame(() => done(performance.now() - start));
    });
    painted.observe(document.getElementById("transcript"), { childList: true });
    document.getElementById(id).click();
  });
