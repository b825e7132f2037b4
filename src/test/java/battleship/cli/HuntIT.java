package battleship.cli;

class HuntIT extends EndToEnd {}
