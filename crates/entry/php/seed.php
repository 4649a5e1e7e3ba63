<?php

// Runs before every PHP entry, so that a seed gives the same match.

declare(strict_types=1);

mt_srand((int) getenv('JOUTE_SEED'));
