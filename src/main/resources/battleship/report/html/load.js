// A load test's four charts, and their figures as a table.

const overTime = (field) => data.series.map((second) => [second.second, second[field]]);

/** A second without shots has no latency. */
const latencies = (field) => overTime(field).filter(([, millis]) => millis > 0);

const valuesOf = (lines) => lines.flatMap(({ points }) => points.map(([, value]) => value));

const limitLine = (name, value, end) => (value > 0 ? [{ name, look: "limit", points: [[0, value], [end, value]] }] : []);

function percentileAxis(mostTicks) {
  const most = Math.max(1, data.curve.at(-1)?.[0] ?? 0);
  const step = Math.ceil(most / mostTicks);
  return {
    label: "percentile",
    ticks: Array.from({ length: Math.floor(most / step) + 1 }, (_, i) => i * step),
    text: (nines) => `${(100 - 100 * 10 ** -nines).toFixed(Math.max(0, nines - 2))}%`,
    place: (nines) => nines / most,
  };
}

function drawCharts() {
  const mostTicks = Math.max(2, Math.floor(byId("curve").clientWidth / 75));
  const end = data.series.at(-1)?.second ?? 0;
  const time = linearAxis("time (s)", [end], mostTicks);
  const counted = (id, label, lines) => drawChart(byId(id), time, linearAxis(label, [0, ...valuesOf(lines).map((value) => value * 1.1)], 5), lines);
  const timed = (id, xAxis, lines) => drawChart(byId(id), xAxis, logAxis("latency (ms)", valuesOf(lines)), lines);
  counted("throughput", "shots a second", [{ name: "answered", look: "first", points: overTime("throughput") }, ...limitLine("rate asked for", data.rate, end)]);
  counted("live", "games", [{ name: "live", look: "first", points: overTime("live") }]);
  timed("latency", time, [
    { name: "p50", look: "first", points: latencies("p50") },
    { name: "p99", look: "second", points: latencies("p99") },
    { name: "max", look: "third", points: latencies("max") },
    ...limitLine("p99 limit", data.maxP99, end)]);
  timed("curve", percentileAxis(mostTicks), [{ name: "latency", look: "first", points: data.curve.filter(([, millis]) => millis > 0) }]);
}

const figure = (number) => number.toLocaleString("en", number >= 100 ? { maximumFractionDigits: 0 } : { maximumSignificantDigits: 3 });

refill(byId("series").tBodies[0], data.series.map((second) =>
  html("tr", {}, ["second", "throughput", "live", "p50", "p99", "max"].map((field) => html("td", {}, figure(second[field]))))));
drawCharts();
window.addEventListener("resize", drawCharts);
