// PNG and PDF, painted by the browser from the engine's SVG. The engine has no fonts.

/** Canvas pixels to a pixel of the SVG: 64 to a cell for a PNG, and 330 to the inch for a PDF. */
const SCALES = new Map([
  ["png", 2],
  ["pdf", 4],
]);
/** The largest canvas that an iPhone paints. */
const MOST_PIXELS = 4096 ** 2;
/** A cell is 32 pixels in an SVG, and 28 points in a PDF. */
const POINTS = 28 / 32;

/** @param {string} format @param {Response} drawn the SVG, or a refusal to pass on */
export async function asPicture(format, drawn) {
  if (!drawn.ok) return drawn;
  const image = new Image();
  image.src = URL.createObjectURL(await drawn.blob());
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  const { width, height } = image;
  const scale = Math.min(SCALES.get(format) ?? 1, Math.sqrt(MOST_PIXELS / (width * height)));
  const canvas = new OffscreenCanvas(Math.floor(width * scale), Math.floor(height * scale));
  const pen = /** @type {OffscreenCanvasRenderingContext2D} */ (canvas.getContext("2d"));
  pen.fillStyle = "white";
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.drawImage(image, 0, 0, canvas.width, canvas.height);
  if (format === "png") return new Response(await canvas.convertToBlob());
  const pixels = pen.getImageData(0, 0, canvas.width, canvas.height);
  return new Response(await pdfOf(pixels, width * POINTS, height * POINTS));
}

/** One page that one image fills. @param {ImageData} pixels @param {number} across @param {number} down */
async function pdfOf({ data, width, height }, across, down) {
  const rgb = new Uint8Array(width * height * 3);
  for (let n = 0; n < rgb.length; n++) rgb[n] = data[n + Math.floor(n / 3)];
  const deflating = new Blob([rgb]).stream().pipeThrough(new CompressionStream("deflate"));
  const image = `/Subtype /Image /Width ${width} /Height ${height} /ColorSpace /DeviceRGB`;
  const page = `/Type /Page /Parent 2 0 R /MediaBox [0 0 ${across} ${down}] /Contents 4 0 R`;
  const objects = [
    "<< /Type /Catalog /Pages 2 0 R >>",
    "<< /Type /Pages /Kids [3 0 R] /Count 1 >>",
    `<< ${page} /Resources << /XObject << /Board 5 0 R >> >> >>`,
    stream("", new Blob([`${across} 0 0 ${down} 0 0 cm /Board Do`])),
    stream(
      `${image} /BitsPerComponent 8 /Filter /FlateDecode`,
      await new Response(deflating).blob(),
    ),
  ];
  let file = new Blob(["%PDF-1.4\n"]);
  let table = `xref\n0 ${objects.length + 1}\n0000000000 65535 f \n`;
  objects.forEach((object, n) => {
    table += `${`${file.size}`.padStart(10, "0")} 00000 n \n`;
    file = new Blob([file, `${n + 1} 0 obj\n`, object, "\nendobj\n"]);
  });
  const trailer = `trailer\n<< /Size ${objects.length + 1} /Root 1 0 R >>\nstartxref\n${file.size}`;
  return new Blob([file, table, trailer, "\n%%EOF\n"], { type: "application/pdf" });
}

/** @param {string} entries @param {Blob} content */
function stream(entries, content) {
  return new Blob([`<< ${entries} /Length ${content.size} >>\nstream\n`, content, "\nendstream"]);
}
