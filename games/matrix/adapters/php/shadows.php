<?php

// PHP looks for an unqualified name in the entry's namespace first, so these replace the global ones.

declare(strict_types=1);

namespace Hackathon\PlayerIA;

const STDOUT = \STDERR;

if (!function_exists(__NAMESPACE__ . '\random_int')) {
    /** The real one ignores the seed. */
    function random_int(int $min, int $max): int
    {
        return mt_rand($min, $max);
    }
}
