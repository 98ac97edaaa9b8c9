/**
 * @param {Blob} packed in gzip; anything else, such as an error page, fails when it is read
 * @param {string} [type] of the content
 * @returns {Response} which streams, so that a module is compiled while it is unpacked
 */
export function unpack(packed, type = "text/plain") {
  return new Response(packed.stream().pipeThrough(new DecompressionStream("gzip")), { headers: { "Content-Type": type } });
}
