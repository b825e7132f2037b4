// A load test's four charts, and their figures as a table.

/** A figure holds for its whole interval, so it is drawn level across it. */
const overTime = (field) => data.series.map((interval, i) =>
  [[data.series[i - 1]?.second ?? 0, interval[field]], [interval.second, interval[field]]]);

/** An interval without shots has no latency, and leaves a gap. */
const latencies = (field) => overTime(field).map((level) => level.filter(([, millis]) => millis > 0));

/** Games are counted at the end of each interval, and all are alive at the start. */
const liveGames = () => (data.series.length > 0 ? [[[0, data.peak], ...data.series.map(({ second, live }) => [second, live])]] : []);

const valuesOf = (lines) => lines.flatMap(({ strokes }) => strokes.flat().map(([, value]) => value));

const limitLine = (name, value, end) => (value > 0 ? [{ name, look: "limit", strokes: [[[0, value], [end, value]]] }] : []);

const standstills = () => (data.standstills.length > 0
  ? [{ name: "standstill", look: "still", strokes: data.standstills.map(({ from, seconds }) => [[from, 0], [from + seconds, 0]]) }]
  : []);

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
  const counted = (id, label, lines) => drawChart(byId(id), time, linearAxis(label, [0, ...valuesOf(lines).map((value) => value * 1.1)], 5, 1), lines);
  const timed = (id, xAxis, lines) => drawChart(byId(id), xAxis, logAxis("latency (ms)", valuesOf(lines)), lines);
  counted("throughput", "shots a second", [{ name: "answered", look: "first", strokes: [overTime("throughput").flat()] }, ...standstills(), ...limitLine("rate asked for", data.rate, end)]);
  counted("live", "games", [{ name: "live", look: "first", dotted: true, strokes: liveGames() }]);
  timed("latency", time, [
    { name: "p50", look: "first", strokes: latencies("p50") },
    { name: "p99", look: "second", strokes: latencies("p99") },
    { name: "max", look: "third", strokes: latencies("max") },
    ...limitLine("p99 limit", data.maxP99, end),
    ...limitLine("max limit", data.maxLatency, end)]);
  timed("curve", percentileAxis(mostTicks), [{ name: "latency", look: "first", dotted: true, strokes: [data.curve.filter(([, millis]) => millis > 0)] }]);
}

const figure = (number) => number.toLocaleString("en", number >= 100 ? { maximumFractionDigits: 0 } : { maximumSignificantDigits: 3 });

refill(byId("series").tBodies[0], data.series.map((interval) => html("tr", {},
  ["second", "throughput", "live"].map((field) => html("td", {}, figure(interval[field]))),
  ["p50", "p99", "max"].map((field) => html("td", {}, interval.max > 0 ? figure(interval[field]) : "-")))));
drawCharts();
window.addEventListener("resize", drawCharts);
