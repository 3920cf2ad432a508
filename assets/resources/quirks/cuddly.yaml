name: Cuddly
description: Leans on you until you both feel better.
recovery: 40%
