// Sorting, finding and wrapping names, however they were spelt on their way into a file's name.

/** These letters have no accent that Unicode could take off. */
const PLAIN_LETTERS = { ł: "l", ø: "o", đ: "d", ð: "d", ħ: "h", ı: "i", ß: "ss", æ: "ae", œ: "oe", þ: "th" };

/** Without letter case and accents, and with a space for each underscore or hyphen. */
const plain = (name) => name.normalize("NFKD").toLowerCase()
  .replace(/\p{M}/gu, "")
  .replace(/\P{ASCII}/gu, (letter) => PLAIN_LETTERS[letter] ?? letter)
  .replace(/[\s_-]+/g, " ")
  .trim();

/** A browser breaks a line at a space or a hyphen, and must be told that an underscore will do too. */
const breakable = (name) => name.split(/(?<=_)/).map((part, i) => [i > 0 && html("wbr", {}), part]);

const COLLATOR = new Intl.Collator("en", { numeric: true });

const compareNames = (a, b) => COLLATOR.compare(plain(a), plain(b));

/** A test for the names that hold every word sought, in any order. */
function nameFilter(sought) {
  const words = plain(sought).split(" ");
  return (name) => words.every((word) => plain(name).includes(word));
}
