<?php

declare(strict_types=1);

namespace Joute;

interface Moves
{
    public const FRIEND = 'friend';
    public const FOE = 'foe';
    public const MOVES = [self::FRIEND, self::FOE];
    /** In the order of the keys of getStatsFor(). */
    public const COUNTED = [self::FRIEND, self::FOE];
}
