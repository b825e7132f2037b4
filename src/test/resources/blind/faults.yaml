# The faults of each program, model-labelled by the model that wrote it.
solo/01.py:
  - "logic: The column of a shot is read from its second character only, so a shot at column 10 is taken as column 1 (placements are read correctly)."
  - "wording: The last line says 'The entire fleet has been destroyed.' instead of 'The entire fleet has been sunk.'"
solo/02.py:
  - "wording: A sinking shot is answered twice, with 'Hit, X.' and then 'You have sunk my X.'"
  - "wording: An extra first line 'Welcome to Battleship!' is printed."
solo/03.py:
  - "logic: The grid stores a ship's length as its identity, so the destroyer and the submarine are one ship called submarine: destroyer hits are reported as submarine, and it is reported sunk only when all six cells are hit."
solo/04.py:
  - "wording: Every shot is read with the prompt 'Your shot: ', which appears in front of each answer."
  - "wording: A miss is 'Miss!' instead of 'Miss.'"
  - "crash: The loop does not stop after the fleet is sunk, so after the last line it prompts once more and dies with EOFError."
solo/05.py:
  - "logic: A ship's cells are kept as one string and searched by substring, so a shot at column 1 hits a ship that lies at column 10 of the same row; the false hit counts as damage, so ships can sink and the game end early; when it takes the hit from another ship really lying at column 1, that ship never sinks and the program dies with EOFError at the end of input."
  - "wording: print's comma puts a space before the full stop of the sinking message: 'You have sunk my carrier .'"
solo/06.py:
  - "logic: The orientation is compared with 'Vertical' (capital V), which never matches, so every ship is laid horizontally (it may overwrite another ship or run off the board)."
  - "wording: The prompts say 'Enter location and orientation of your X:' with the extra word 'Enter'."
solo/07.py:
  - "wording: A repeated shot at a missed cell is answered 'You already tried that.' instead of 'Miss.'"
  - "logic: The fleet check loops over the first four ships only, so the game ends as soon as they are sunk even when the patrol boat is afloat."
solo/08.py:
  - "crash: The board is 10 by 10 but columns are used from 1 to 10, so any ship cell or shot in column 10 raises IndexError."
  - "wording: The patrol boat is called 'patrol_boat' in its prompt and in its hit and sinking messages."
solo/09.py:
  - "logic: The hit flag is never reset between shots, so after the first hit no miss gets any answer."
  - "wording: A debug line with the list of a ship's cells is printed after each placement."
solo/10.py:
  - "logic: The end of the game is checked before the shot is answered, so the last ship's 'You have sunk my X.' line is never printed."
  - "wording: A hit is 'Hit X.' without the comma."
  - "wording: The prompts end in a question mark instead of a colon."
solo/11.py:
  - "logic: The sinking message uses the variable left over from the placing loop, so every sunk ship is called 'patrol boat'."
solo/12.cc:
  - "logic: The carrier is stored as 0, the same value as water, so shots at the carrier are answered 'Miss.', it never sinks, and the fleet line is never printed."
  - "wording: The prompts misspell 'orientation' as 'orientaton'."
solo/13.cc:
  - "logic: A missing break in the switch makes the destroyer fall through to the submarine's name, so its prompt, hits and sinking all say 'submarine'."
  - "wording: An extra line 'Game over in N shots.' is printed after the fleet line."
solo/14.cc:
  - "logic: The test for a vertical ship uses <= at its far end, so the cell just below a vertical ship counts as part of it (false hits, early sinking, or the wrong ship's name)."
  - "wording: The sinking message is 'You sunk my X.' without 'have'."
solo/15.cc:
  - "logic: getline after cin >> reads the empty rest of the last placement line as a shot, so an extra 'Miss.' comes before the first real answer."
  - "wording: The fleet line lacks its full stop."
solo/16.cc:
  - "logic: The scan for what is left of a ship skips row J, so a ship whose remaining cells are all in row J is reported sunk too early, and again at each later hit."
  - "wording: 'Miss.' is printed without a line end, so the next answer is glued to it."
solo/17.cc:
  - "logic: The shot loop runs from 1 while below 100, so at most 99 shots are answered; in a 100-shot game the last sinking and the fleet line are missing."
solo/18.cc:
  - "logic: The submarine is given length 2 instead of 3, so its last cell is water and it sinks after two hits."
  - "loop: The game waits for 17 hits (impossible with the short submarine) without checking for the end of input, so it then prints 'Miss.' for ever and never the fleet line; this shows only because of the first fault."
solo/19.java:
  - "wording: Each prompt is printed after its placement is read and names the ship by its number (1 to 5) instead of its name."
  - "logic: The ship's health is tested before it is decreased (post-decrement), so a sinking shot is answered 'Hit, X.' and no ship is ever reported sunk; the fleet line still comes."
solo/20.java:
  - "crash: A sunk ship is removed from the list inside the for-each loop, which throws ConcurrentModificationException right after its sinking message unless it was the second to last in the list."
  - "wording: A miss is 'Missed.' instead of 'Miss.'"
sonar/01.py:
  - "logic: The distance is the sum of the row and column differences (Manhattan) instead of their maximum."
  - "wording: The blank line after the board is missing."
sonar/02.py:
  - "logic: The ring search relies on IndexError for its bounds, so negative indices wrap to the opposite edge and the distance is sometimes too small near the top and left edges."
  - "wording: The header starts with one space instead of two."
sonar/03.py:
  - "logic: A hit cell is removed from the ships, so later distances ignore hit cells and are too large (99 once every ship cell is hit)."
sonar/04.py:
  - "wording: A hit is answered with the Catalan 'tocat!' while misses are in English."
  - "wording: The board's cells are separated by spaces."
  - "logic: The distance is the Euclidean distance rounded down, so it is too large for some far diagonal ships."
sonar/05.py:
  - "crash: The blank line between the ships and the shots is taken as a shot, so the program dies with IndexError right after the board and answers no shot."
  - "wording: Ships are drawn with a lower-case 'x'."
sonar/06.py:
  - "logic: The list of neighbours for the breadth-first search has (1, -1) twice and lacks (-1, 1), so distances are too large where the nearest ship lies down and to the left of the shot."
  - "wording: The miss message has a colon after 'distance'."
sonar/07.py:
  - "logic: The search tries distances 1 to 4 only, so a distance of 5 is printed as 'None'."
  - "wording: The shot is echoed with an upper-case row letter."
sonar/08.py:
  - "logic: The board is made of ten references to one list, so every row shows the union of all ships' columns, and hits and distances follow that wrong board."
sonar/09.py:
  - "logic: The smallest distance is not reset between shots, so each miss reports the minimum over all misses so far."
  - "wording: The miss message says 'nearest' instead of 'closest'."
  - "wording: An extra line 'No more shots.' is printed at the end."
sonar/10.py:
  - "logic: The distance is measured only to each ship's first (top or left) cell, so it is often too large; hits are right."
  - "wording: The header is '  1234567890', with 0 for column 10."
sonar/11.py:
  - "logic: The shots are sliced from one line too far, so the first shot gets no answer."
  - "wording: The echoed cell has the zero-based column, one less than the shot's (a1 is echoed as a0)."
sonar/12.cc:
  - "logic: The loop tests eof() before reading, so the last shot is answered twice (with no shots, the last ship's first cell is answered as a shot)."
  - "wording: The row label is printed as a character code (97 to 106) instead of a letter."
sonar/13.cc:
  - "logic: The search checks only the flat index, not the column, so it runs over a row's end into the neighbouring row and distances near the left and right edges are sometimes too small."
  - "wording: There is no space between 'distance' and the number."
sonar/14.cc:
  - "logic: A placement's column is read from one digit only, so a ship given at column 10 is put at column 1 (shots are read correctly)."
  - "wording: A hit is 'touched' without the exclamation mark."
sonar/15.cc:
  - "crash: The ring search has no upper bound on the row, so a search that passes row j without finding a ship throws std::out_of_range and aborts."
  - "wording: The miss message is capitalised: 'Water! Closest ship at distance N'."
sonar/16.cc:
  - "logic: The board is printed transposed (rows and columns swapped); the answers to shots use the right board."
sonar/17.cc:
  - "logic: The ship loop counts from 1 while below 10, so only nine ships are read and the tenth line is thrown away: the last ship is missing from the board and the answers."
  - "wording: Water is drawn as '~' instead of '.'."
  - "wording: A title line 'Board:' is printed before the header."
sonar/18.cc:
  - "logic: The search looks only along the eight straight and diagonal lines from the shot, so ships off those lines are overlooked and the distance is too large (10 when no line meets a ship)."
  - "wording: Each board row ends with a trailing space."
sonar/19.java:
  - "wording: The distance is a double and is printed as '1.0' instead of '1'."
  - "logic: The column difference lacks its absolute value, so ships to the right of the shot count as if in the same column and the distance is too small (even 0)."
sonar/20.java:
  - "logic: Vertical ships are placed one cell too short (the bottom cell is missing) on the board and in the answers."
  - "wording: A debug line 'row=R col=C' is printed before each miss's answer."
duel/01.py:
  - "logic: Cells are written while they are checked, so a refused ship leaves behind its cells before the obstacle or edge; they block later ships, can be hit, and delay the win."
  - "wording: The win message lacks its exclamation mark."
duel/02.py:
  - "logic: A negative row or column is not refused, so Python's negative index wraps the ship round to the other edge and it is accepted."
  - "wording: The winning attack is answered twice, with 'Hit' and then 'Player N wins!'"
duel/03.py:
  - "logic: The list of ship cells is a class attribute shared by both players, so they play on one board: ships of different players collide, a player can hit their own ships, and a win needs every ship of both to be hit."
duel/04.py:
  - "wording: The prompts 'Board size: ' and 'Number of commands: ' are printed in front of the first answer."
  - "logic: The fit test uses >= instead of >, so a ship that ends exactly on the last column (horizontal) or last row (vertical) is refused."
duel/05.py:
  - "logic: The win is announced whenever any one ship is completely sunk, even with other ships afloat."
  - "wording: The place function returns nothing on success, so an accepted ship prints 'None' instead of 'True'."
duel/06.py:
  - "logic: The player is kept as a string but compared with the number 1, so every attack goes to player 1's board: player 1 attacks their own ships."
  - "wording: Attack answers are 'Hit!' and 'Miss!' with an exclamation mark."
duel/07.py:
  - "crash: The win message joins a string and an int, so the winning attack raises TypeError instead of printing it."
  - "logic: Overlap is checked only at the new ship's first and last cell, so a ship that crosses another in its middle is accepted."
duel/08.py:
  - "logic: Cells are keyed by the row and column digits joined with no separator, so on large boards different cells such as (1,11) and (11,1) are confused."
duel/09.py:
  - "logic: The number of cells to hit is overwritten by each new ship's length instead of added to, so the win comes when the hits equal the last ship's length, and the true last hit is then answered 'Hit'."
  - "wording: A refused ship prints 'Invalid placement' instead of 'False'."
  - "wording: The win message has no space before the number: 'Player1 wins!'"
duel/10.py:
  - "loop: The 'continue' after a ship that leaves the board skips the command counter, so the program waits for more commands than there are and spins for ever on the empty reads at the end of input (all answers are given first)."
  - "wording: Attack answers are in lower case: 'hit' and 'miss'."
duel/11.py:
  - "logic: The slice for a vertical ship ends at 'length' instead of 'row + length', so every vertical ship that does not start in row 0 is refused."
  - "logic: The win message names the defender instead of the attacker."
duel/12.cc:
  - "wording: The result of place is printed as a C++ bool, '1' or '0', instead of 'True' or 'False'."
  - "logic: An attack reads the column before the row, so it lands on the transposed cell."
duel/13.cc:
  - "crash: The boards are fixed at 10 by 10 whatever n is, so on a larger board a ship or attack at row or column 10 or more throws std::out_of_range and aborts."
  - "wording: The result of place is printed in lower case, 'true' or 'false'."
duel/14.cc:
  - "logic: A ship's length is added to the player's count even when the ship is refused, so after any refusal the last hit on that player is 'Hit' instead of the win."
duel/15.cc:
  - "logic: The 'ok' flag is set only once before the command loop, so after the first refused ship every later ship is refused too."
  - "wording: The win message is 'Player N won!' instead of 'Player N wins!'"
duel/16.cc:
  - "logic: The attack function takes the board by value, so hits are never recorded and the win comes only when the opponent has a single ship cell in all; otherwise the last hit is 'Hit'."
  - "wording: A ship that leaves the board prints an extra line 'out of bounds' before 'False'."
duel/17.cc:
  - "logic: getline after cin >> reads the empty rest of the second line as one of the q commands, so the last command is never answered."
  - "logic: The bounds test allows row and column n, so a ship that overhangs the right or bottom edge by one cell, or starts just past it, is accepted."
duel/18.cc:
  - "logic: The overlap test compares with one-past-the-end coordinates using <=, so a ship that merely touches another of the same player (corners too) is refused."
  - "wording: The win message is in German: 'Spieler N gewinnt!'"
  - "wording: A miss is 'Daneben' (German) instead of 'Miss'."
duel/19.java:
  - "logic: The direction is compared with == on strings, which is never true, so every ship is placed vertically."
  - "wording: The win message adds 1 inside a string concatenation, so it prints 'Player 01 wins!' for player 1 and 'Player 11 wins!' for player 2."
duel/20.java:
  - "crash: Only the ship's far end along its direction is checked against the board, so a negative start, or a start off the board in the other coordinate, throws ArrayIndexOutOfBoundsException instead of giving 'False'."
  - "wording: An extra line 'Game over' is printed after the last command."
