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

function itShootsAtTheLastUntriedCell(): void
{
    $answers = array_fill_keys(array_diff(grid(), ['B7']), 'miss');
    assertSame('B7', chooseShot($answers, []));
}

itShootsAtTheLastUntriedCell();
