<?php

// The Battleship protocol: one line in, one line out.

declare(strict_types=1);

require __DIR__ . '/strategy.php';

/** @param list<list<string>> $fleet each ship's cells that are not hit yet */
function takeShot(array &$fleet, string $cell): string
{
    foreach ($fleet as $number => $ship) {
        if (in_array($cell, $ship, true)) {
            $fleet[$number] = array_values(array_diff($ship, [$cell]));
            if ($fleet[$number] !== []) {
                return 'hit';
            }
            return array_filter($fleet) === [] ? 'won' : 'sunk';
        }
    }
    return 'miss';
}

$fleet = placeFleet();
$answers = [];
$theirShots = [];
$shot = null;

while (($line = fgets(STDIN)) !== false) {
    $message = trim($line);
    if ($message === 'your turn') {
        $reply = $shot = chooseShot($answers, $theirShots);
    } elseif (in_array($message, ['miss', 'hit', 'sunk', 'won'], true) && $shot !== null) {
        $answers[$shot] = $message;
        $shot = null;
        $reply = 'ok';
    } elseif (in_array($message, grid(), true)) {
        $theirShots[] = $message;
        $reply = takeShot($fleet, $message);
    } else {
        $reply = 'cheater: that message makes no sense';
    }
    fwrite(STDOUT, "$reply\n");
}
