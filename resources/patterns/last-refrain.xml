<!-- A slow lattice whose lanes are narrow but never close. After each ten seconds it rests, and a bar
     line falls in the clear band, where an echo can live to cut it. -->
<bulletml>
  <action label="top1">
    <repeat>
      <times>600 / (26 - $rank * 16)</times>
      <action>
        <fire>
          <direction type="sequence">360 / (12 + $rank * 24) + 1.7</direction>
          <speed>0.95 - $rank * 0.25</speed>
          <bullet label="pellet"/>
        </fire>
        <repeat>
          <times>11 + $rank * 24</times>
          <action>
            <fire>
              <direction type="sequence">360 / (12 + $rank * 24)</direction>
              <speed>0.95 - $rank * 0.25</speed>
              <bullet label="pellet"/>
            </fire>
          </action>
        </repeat>
        <wait>26 - $rank * 16</wait>
      </action>
    </repeat>
  </action>
  <action label="top2">
    <repeat>
      <times>600 / (34 - $rank * 24)</times>
      <action>
        <fire>
          <direction type="sequence">360 / (8 + $rank * 16) - 2.9</direction>
          <speed>1.15 - $rank * 0.3</speed>
          <bullet label="rice"/>
        </fire>
        <repeat>
          <times>7 + $rank * 16</times>
          <action>
            <fire>
              <direction type="sequence">360 / (8 + $rank * 16)</direction>
              <speed>1.15 - $rank * 0.3</speed>
              <bullet label="rice"/>
            </fire>
          </action>
        </repeat>
        <wait>34 - $rank * 24</wait>
      </action>
    </repeat>
  </action>
  <action label="top3">
    <repeat>
      <times>4</times>
      <action>
        <wait>150</wait>
        <fire><direction type="aim">-35</direction><speed>1.1</speed><bullet label="orb"/></fire>
        <repeat>
          <times>2</times>
          <action>
            <fire><direction type="sequence">35</direction><speed>1.1</speed><bullet label="orb"/></fire>
          </action>
        </repeat>
      </action>
    </repeat>
  </action>
  <action label="top4">
    <wait>690</wait>
    <fire>
      <direction type="absolute">-100.46</direction>
      <speed>3.305</speed>
      <bullet label="needle"><actionRef label="rule"/></bullet>
    </fire>
    <fire>
      <direction type="absolute">100.46</direction>
      <speed>3.305</speed>
      <bullet label="needle"><actionRef label="rule"/></bullet>
    </fire>
    <wait>270</wait>
  </action>
  <action label="top5">
    <repeat>
      <times>5</times>
      <action>
        <wait>120</wait>
        <fire><direction type="aim">0</direction><speed>1.8</speed><bullet label="needle"/></fire>
      </action>
    </repeat>
  </action>
  <!-- A nib sinks as fast as the bars that it drops 6.5 apart, so the line is level. -->
  <action label="rule">
    <repeat>
      <times>60</times>
      <action>
        <fire><direction type="absolute">180</direction><speed>0.6</speed><bullet label="bar"/></fire>
        <wait>2</wait>
      </action>
    </repeat>
  </action>
</bulletml>
