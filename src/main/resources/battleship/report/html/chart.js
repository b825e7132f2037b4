// A line chart, drawn at its real width so that its text keeps its size on a phone.

const CHART = { height: 240, top: 10, right: 36, bottom: 42, left: 62 };

const compact = (number) => number.toLocaleString("en", { notation: "compact", maximumSignificantDigits: 3 });

/** An axis has a label, ticks, their text, and each value's place along it from 0 to 1. */
function linearAxis(label, values, mostTicks, smallestStep = 0) {
  const most = Math.max(...values) || 1;
  const magnitude = 10 ** Math.floor(Math.log10(most / mostTicks));
  const step = Math.max(smallestStep, [1, 2, 5, 10].map((factor) => factor * magnitude).find((size) => most / size <= mostTicks));
  const ticks = Array.from({ length: Math.floor(most / step) + 1 }, (_, i) => i * step);
  return { label, ticks, text: compact, place: (value) => value / most };
}

function logAxis(label, values) {
  const powers = values.filter((value) => value > 0).map(Math.log10);
  const least = powers.length > 0 ? Math.floor(Math.min(...powers)) : 0;
  const most = Math.max(least + 1, Math.ceil(Math.max(...powers)));
  const ticks = Array.from({ length: most - least + 1 }, (_, i) => 10 ** (least + i));
  return { label: `${label}, log scale`, ticks, text: compact, place: (value) => (Math.log10(value) - least) / (most - least) };
}

/** Each line has a name, a class and strokes, which are lists of points. A dotted one was measured at its points alone. */
function drawChart(holder, xAxis, yAxis, lines) {
  if (lines.every(({ look, strokes }) => look === "limit" || strokes.flat().length === 0)) {
    refill(holder, html("p", {}, "Nothing was measured."));
    return;
  }
  const width = holder.clientWidth;
  const { height, top, right, bottom, left } = CHART;
  const x = (value) => left + xAxis.place(value) * (width - left - right);
  const y = (value) => height - bottom - yAxis.place(value) * (height - top - bottom);
  const drawLine = ({ name, look, dotted, strokes }) => svg("g", { class: look }, strokes.map((points) => [
    svg("polyline", { class: "line", points: points.map(([a, b]) => `${x(a)},${y(b)}`).join(" ") },
      svg("title", {}, name)),
    dotted === true && points.length <= width / 16 && points.map(([a, b]) =>
      svg("circle", { class: "dot", cx: x(a), cy: y(b), r: 2.5 }, svg("title", {}, `${name}: ${compact(b)}`)))]));
  refill(holder,
    html("div", { class: "key" }, lines.length > 1 && lines.map(({ name, look }) =>
      html("span", {}, svg("svg", { class: look }, svg("path", { class: "line", d: "M0 4H28" })), name))),
    svg("svg", { viewBox: `0 0 ${width} ${height}`, role: "img", "aria-label": `${yAxis.label} by ${xAxis.label}` },
      yAxis.ticks.map((tick) => [
        svg("line", { class: "rule", x1: left, x2: width - right, y1: y(tick), y2: y(tick) }),
        svg("text", { x: left - 6, y: y(tick) + 4, "text-anchor": "end" }, yAxis.text(tick))]),
      xAxis.ticks.map((tick) => [
        svg("line", { class: "rule", x1: x(tick), x2: x(tick), y1: top, y2: height - bottom + 4 }),
        svg("text", { x: x(tick), y: height - bottom + 18, "text-anchor": "middle" }, xAxis.text(tick))]),
      svg("text", { class: "axis", x: (left + width - right) / 2, y: height - 4, "text-anchor": "middle" }, xAxis.label),
      svg("text", { class: "axis", transform: `translate(12 ${(top + height - bottom) / 2}) rotate(-90)`, "text-anchor": "middle" }, yAxis.label),
      lines.map(drawLine)));
}
