<?php

declare(strict_types=1);

require __DIR__ . '/strategy.php';

/**
 * @param mixed $expected
 * @param mixed $actual
 */
function assertSame($expected, $actual): void
{
    if ($expected !== $actual) {
        throw new \AssertionError('expected ' . json_encode($expected) . ', but got ' . json_encode($actual));
    }
}

function theBoxMayLieOffTheBoard(): void
{
    $board = [[MINE, FREE, THEIRS]];
    assertSame([0, -1], chooseMove($board, [[0, 1], [0, 2]], [1, 3], [], true));
}

theBoxMayLieOffTheBoard();
