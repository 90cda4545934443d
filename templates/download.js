// Adds "PNG" to each chart's links. The picture is painted from the chart on the page, since a
// page that was opened from a file may not read other files. A folded chart is such a file, so it
// runs this script too, and paints itself when its page asks.
(() => {
  'use strict';

  const SCALE = 2;
  const MARGIN = 20;
  const ALIGNMENTS = { start: 'left', middle: 'center', end: 'right' };

  function paintShape(context, shape, style) {
    const path = new Path2D(shape.getAttribute('d'));
    if (style.fill !== 'none') context.fill(path);
    if (style.stroke === 'none') return;
    Object.assign(context, { strokeStyle: style.stroke, lineWidth: parseFloat(style.strokeWidth), lineJoin: style.strokeLinejoin });
    context.stroke(path);
  }

  function paint(svg, background) {
    const { width, height } = svg.viewBox.baseVal;
    const canvas = Object.assign(document.createElementNS('http://www.w3.org/1999/xhtml', 'canvas'),
      { width: SCALE * (width + 2 * MARGIN), height: SCALE * (height + 2 * MARGIN) });
    const context = canvas.getContext('2d');
    context.fillStyle = background;
    context.fillRect(0, 0, canvas.width, canvas.height);
    context.setTransform(SCALE, 0, 0, SCALE, SCALE * MARGIN, SCALE * MARGIN);
    // A logo from a file would make the browser refuse to hand over the picture.
    for (const item of svg.querySelectorAll(location.protocol === 'file:' ? 'path, text' : 'path, text, image')) {
      const style = getComputedStyle(item);
      const numbers = (...names) => names.map((name) => Number(item.getAttribute(name)));
      context.fillStyle = style.fill;
      if (item.localName === 'path') {
        paintShape(context, item, style);
      } else if (item.localName === 'text') {
        context.font = `${style.fontStyle} ${style.fontWeight} ${style.fontSize} ${style.fontFamily}`;
        context.textAlign = ALIGNMENTS[style.textAnchor];
        context.fillText(item.textContent, ...numbers('x', 'y'));
      } else if (style.display !== 'none') {
        context.drawImage(item, ...numbers('x', 'y', 'width', 'height'));
      }
    }
    return canvas.toDataURL('image/png');
  }

  const background = () => getComputedStyle(document.body).backgroundColor;

  function askForPicture(object, link) {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }) => Object.assign(link.cloneNode(), { href: data }).click();
    object.contentWindow.postMessage(background(), '*', [port2]);
  }

  if (!document.body) {
    window.addEventListener('message', ({ data, origin, ports }) => {
      if (location.protocol === 'file:' || origin === location.origin) ports[0]?.postMessage(paint(document.querySelector('.wide'), data));
    });
  }

  for (const svgLink of document.querySelectorAll('.chart .tools a[download$=".svg"]')) {
    const drawing = svgLink.closest('.chart').querySelector('svg.wide, object');
    if (!drawing) continue;
    const link = Object.assign(svgLink.cloneNode(), { textContent: 'PNG', download: svgLink.download.replace(/svg$/, 'png') });
    if (drawing.localName === 'object') {
      link.href = `#${drawing.closest('.chart').id}`;
      link.addEventListener('click', (event) => { event.preventDefault(); askForPicture(drawing, link); });
    } else {
      for (const type of ['click', 'contextmenu', 'auxclick']) link.addEventListener(type, () => { link.href = paint(drawing, background()); });
    }
    svgLink.after(' · ', link);
  }
})();
