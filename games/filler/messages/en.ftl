## Faults

filler-sent = the board and its piece number { $number }
filler-expected = a move such as "{ $example }"
filler-illegal = got { $reply }: { $why }
filler-illegal-without-wrap = got { $reply }: { $why } (that move is legal under the rules "wrap")
filler-off-the-map = a filled cell falls off the map, at row { $row }, column { $column }
filler-on-opponent = a filled cell covers the opponent's, at row { $row }, column { $column }
filler-on-wall = a filled cell covers a wall, at row { $row }, column { $column }
filler-contacts = it covers { $contacts } of the player's own cells, and must cover exactly one

## Admission

filler-nothing-fitted = no piece fitted on this map
filler-places-passed = it places pieces
filler-places-advice = Check the order of the two numbers, and that it reads this school's format
filler-gave-up =
    it gave up while a move existed: { $fault }
    Try every cell of the piece on every own cell
filler-finds-moves-passed = it played on while it had a legal move
filler-negative-passed = it places a piece whose box is over the edge
filler-negative-failed = sent a board with its only cell in the top left corner and the piece ... over .**, expected "{ $expected }", but { $detail }. A box's empty cells may lie off the map
filler-exits-passed = it exits when its input closes
filler-exits-failed = when its input closed it { $exit }. Stop when a read from stdin gives nothing

## Texts that only stored results still use

filler-places-failed = { $fault }. Check the order of the two numbers, and that it reads this school's format
    .retired = yes
filler-finds-moves-failed = it gave up while a move existed, { $fault }. Try every cell of the piece on every own cell
    .retired = yes
